import "@ant-design/v5-patch-for-react-19";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import * as A from "antd";
import { accounts, cities, drinks, findOwners, options, people, print, rows } from "./data.js";

const Item = A.Form.Item;
const regions = [{ value: "Europe", label: "Europe", children: options(["Norway", "Italy"]) }];
const day = (value) => (Array.isArray(value) ? value.map(day) : (value?.format?.("YYYY-MM-DD") ?? value));

function App() {
  const [s, setState] = useState({});
  const set = (key, value) => setState((old) => ({ ...old, [key]: value }));
  const changed = (values) => Object.entries(values).forEach(([key, value]) => set(key, day(value)));
  const [open, setOpen] = useState(null);
  const [owners, setOwners] = useState([]);
  const close = () => setOpen(null);
  const menu = [
    { key: "Rename", label: "Rename" },
    { key: "Export", label: "Export", children: [{ key: "PDF", label: "PDF" }] },
  ];
  const edit = { title: "Actions", width: 100, render: (_, row) => <a onClick={() => set("edit", row.name)}>Edit</a> };
  return (
    <A.Flex vertical gap={16} style={{ width: 640, margin: 24 }}>
      <A.Form labelCol={{ span: 5 }} onValuesChange={changed} initialValues={{ volume: 20, office: "Lima" }}>
        <Item label="Name" name="name" required>
          <A.Input />
        </Item>
        <Item label="Quantity" name="quantity">
          <A.InputNumber />
        </Item>
        <Item label="City" name="city">
          <A.Select placeholder="Pick one" options={options(cities)} />
        </Item>
        <Item label="Office" name="office">
          <A.Select allowClear options={options(cities)} />
        </Item>
        <Item label="Drinks" name="drinks">
          <A.Select mode="multiple" options={options(drinks)} />
        </Item>
        <Item label="Owner" name="owner">
          <A.Select
            showSearch
            filterOption={false}
            options={options(owners)}
            onSearch={(text) => findOwners(text).then(setOwners)}
          />
        </Item>
        <Item label="Account" name="account">
          <A.Select options={options(accounts.slice(0, 200))} />
        </Item>
        <Item label="Region" name="region">
          <A.Cascader options={regions} />
        </Item>
        <Item label="Start date" name="start">
          <A.DatePicker />
        </Item>
        <Item label="Stay" name="stay">
          <A.DatePicker.RangePicker placeholder={["Arrival", "Departure"]} />
        </Item>
        <Item name="terms" valuePropName="checked">
          <A.Checkbox>Terms</A.Checkbox>
        </Item>
        <Item label="Alerts" name="alerts">
          <A.Switch />
        </Item>
        <Item label="Delivery" name="delivery">
          <A.Radio.Group options={["Standard", "Express"]} />
        </Item>
        <Item label="Period" name="period">
          <A.Radio.Group optionType="button" options={["Monthly", "Yearly"]} />
        </Item>
        <Item label="Volume" name="volume">
          <A.Slider />
        </Item>
        <Item label="Quality" name="stars">
          <A.Rate />
        </Item>
      </A.Form>
      <A.Tabs items={["Profile", "Billing"].map((key) => ({ key, label: key }))} onChange={(key) => set("tab", key)} />
      <A.Collapse
        items={[
          {
            key: 1,
            label: "Advanced",
            children: <A.Button onClick={() => set("cache", "purged")}>Purge cache</A.Button>,
          },
        ]}
      />
      <A.Space>
        <A.Dropdown menu={{ items: menu, onClick: ({ key }) => set("menu", key) }}>
          <A.Button>File</A.Button>
        </A.Dropdown>
        <A.Button onClick={() => setOpen("dialog")}>Invite</A.Button>
        <A.Button onClick={() => setOpen("drawer")}>Filters</A.Button>
        <A.Popconfirm title="Delete the task?" okText="Yes" onConfirm={() => set("deleted", true)}>
          <A.Button>Delete</A.Button>
        </A.Popconfirm>
        <A.Button onClick={() => A.message.success("Note archived")}>Archive</A.Button>
        <A.Tooltip title="Copies the link">
          <A.Button>Share</A.Button>
        </A.Tooltip>
        <A.Upload beforeUpload={(file) => (set("file", file.name), false)}>
          <A.Button>Upload CV</A.Button>
        </A.Upload>
      </A.Space>
      <A.Modal
        title="New member"
        open={open === "dialog"}
        okText="Send"
        onCancel={close}
        onOk={() => (set("invited", true), close())}
      >
        <A.Form onValuesChange={changed}>
          <Item label="Role" name="role">
            <A.Select options={options(["Viewer", "Admin"])} />
          </Item>
        </A.Form>
      </A.Modal>
      <A.Drawer title="Filter by" open={open === "drawer"} onClose={close}>
        <A.Checkbox onChange={(e) => set("stock", e.target.checked)}>In stock</A.Checkbox>
      </A.Drawer>
      <A.Tree
        checkable
        defaultExpandAll
        onCheck={(keys) => set("ticked", keys)}
        onSelect={(keys) => set("node", keys)}
        treeData={[
          {
            key: "Documents",
            title: "Documents",
            children: ["Invoices", "Letters"].map((key) => ({ key, title: key })),
          },
        ]}
      />
      <A.Table
        rowKey="id"
        dataSource={people}
        pagination={{ pageSize: 3 }}
        rowSelection={{ onChange: (ids) => set("picked", ids) }}
        columns={[
          { title: "Person", dataIndex: "name" },
          { title: "Age", dataIndex: "age", sorter: (a, b) => a.age - b.age },
          edit,
        ]}
        onChange={(page, _, by) => (set("page", page.current), set("sort", by.field))}
      />
      <A.Table
        virtual
        rowKey="id"
        dataSource={rows}
        pagination={false}
        scroll={{ x: 600, y: 240 }}
        columns={[{ title: "Item", dataIndex: "name" }, edit]}
      />
      <output>{print(s)}</output>
    </A.Flex>
  );
}
createRoot(document.getElementById("app")).render(<App />);
